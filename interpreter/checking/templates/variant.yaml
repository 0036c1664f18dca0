format: 2
name: $name
about: Say here what your variant changes.

## The game that this one starts from. All its rules hold, except those that you change below.
extends: $extends

## See the rules and their names:   gala rules $file
## Check at each save:              gala check --watch $file
## Play:                            gala play $file
##
## To try one of the changes below, delete the '# ' at the start of its lines. Indent with spaces, never tabs.
$suggestions
