# PyInstaller runs this file. The recipe is a module, so that it is linted and typed.
from bundling.recipe import assemble

assemble()
