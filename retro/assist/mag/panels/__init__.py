"""What the comforts draw: menus, side panels, bars and labels."""
