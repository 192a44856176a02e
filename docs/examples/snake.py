"""Snake. The screen is the board: the game finds what it has hit by peeking at screen RAM."""

import random
from collections import deque

import retro
from retro.c128.basic import Number, Source
from retro.c128.petscii import Control

SCREEN, COLORS, WIDTH, HEIGHT = 1024, 55296, 40, 25
EMPTY, BODY, HEART, WALL = 32, 81, 83, 102  # screen codes
BLACK, WHITE, RED, GREEN, BLUE = 0, 1, 2, 5, 6
CLOCK, KEYS_WAITING, JOYSTICK = 162, 208, 56320
STEPS = {1: -WIDTH, 2: WIDTH, 4: -1, 8: 1}  # by the joystick's bits: up, down, left and right
JIFFIES_A_STEP = 7


def put(basic, cell, code, color):
    basic.poke(SCREEN + cell, code)
    basic.poke(COLORS + cell, color)


def draw_walls(basic):
    basic.scnclr()
    for cell in range(WIDTH, WIDTH * HEIGHT):
        row, column = divmod(cell, WIDTH)
        if row in (1, HEIGHT - 1) or column in (0, WIDTH - 1):
            put(basic, cell, WALL, BLUE)


def drop_heart(basic):
    cells = range(2 * WIDTH, WIDTH * HEIGHT)
    if free := [cell for cell in cells if basic.peek(SCREEN + cell) == EMPTY]:
        put(basic, random.choice(free), HEART, RED)


def steer(basic, step):
    """Watch the joystick until the clock says that the next step is due."""
    turn = step
    basic.poke(CLOCK, 0)
    while basic.peek(CLOCK) < JIFFIES_A_STEP:
        stick = basic.peek(JOYSTICK)  # a bit is 0 while the stick is pushed that way
        for bit, way in STEPS.items():
            if not stick & bit and abs(way) != abs(step):
                turn = way
    return turn


def play(basic):
    draw_walls(basic)
    snake, step = deque(12 * WIDTH + column for column in (5, 6, 7)), 1
    for cell in snake:
        put(basic, cell, BODY, GREEN)
    drop_heart(basic)
    while True:
        basic.char(0, 0, "length", Number(len(snake)))
        step = steer(basic, step)
        snake.append(snake[-1] + step)
        ahead = basic.peek(SCREEN + snake[-1])
        if ahead not in (EMPTY, HEART):
            return
        put(basic, snake[-1], BODY, GREEN)
        if ahead == HEART:
            basic.sound(1, 16000, 3)
            drop_heart(basic)
        else:
            put(basic, snake.popleft(), EMPTY, BLACK)


def main(basic):
    basic.color(Source.BACKGROUND, BLACK)
    basic.color(Source.BORDER, BLACK)
    basic.color(Source.TEXT, WHITE)
    basic.char(4, 12, "arrows steer. press a key to go.")
    while basic.getkey() != Control.ESCAPE:
        play(basic)
        basic.sound(1, 4000, 30, fall=120)
        basic.char(4, 12, " ouch! a key to play, esc to end ")
        basic.sleep(0.5)
        basic.poke(KEYS_WAITING, 0)  # those keys were meant for the snake


retro.run(main, machine="c128", title="Snake")
