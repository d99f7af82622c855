format: 1
name: Chicago OIM 16950
extends: serpent
about: A Mehen board of calcite, 38 cm across, with 127 spaces. The count is the object's; the drawing is not.

options:
  spaces: { default: 127, min: 127, max: 127 }

sources:
  object: The board in Chicago, joanannlansberry.com/fotoart/oim/mehen.html
