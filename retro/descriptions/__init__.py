"""One description for each game. They import a game only once it is played."""
