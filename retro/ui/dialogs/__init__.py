"""What lies over a scene: menus, prompts, lists, the file chooser, downloads and GIFs."""
