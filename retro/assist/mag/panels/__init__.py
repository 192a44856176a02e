"""What the comforts show, as views: menus, side panels, alerts and marks."""
