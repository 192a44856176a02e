"""The screens that every host shows: launcher, play, viewer, ending, dialogs and settings."""
