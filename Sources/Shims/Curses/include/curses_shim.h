// The terminal, through ncursesw, which is loaded when the screen opens.
#pragma once

#include <stdbool.h>

#include "lazy.h"

enum { CURSES_BOLD = 1, CURSES_DIM = 2, CURSES_UNDERLINE = 4, CURSES_REVERSE = 8 };

lazy_library *curses_library(void);

/// Takes over the terminal. False, with nothing changed, if no description of it can be found.
bool curses_open(void);
/// Gives the terminal and the signal handlers back. If a signal asked the process to end, it ends here.
void curses_leave(void);
/// Takes them again after `curses_leave`.
void curses_resume(void);
/// Stops the job as Ctrl-Z does in a shell, and returns when it is continued.
void curses_suspend(void);

/// Whether a signal has asked the process to end, or the terminal is gone.
bool curses_must_end(void);
/// Whether there is something to read or a signal to act on, within the time given.
bool curses_wait(int milliseconds);
/// A byte, a code above 255 for a key that `curses_key_name` names, or -1 if nothing came in time.
int curses_read(int milliseconds);
/// May be null. It belongs to ncurses and lasts until the next call.
const char *curses_key_name(int code);

/// Makes the window as large as the terminal is now, which ncurses does not always notice by itself.
void curses_follow_size(void);
int curses_rows(void);
int curses_columns(void);
void curses_erase_row(int row);
/// `color` is one of the eight ANSI colours, from 1, or 0 for the terminal's own.
void curses_set_look(int attributes, int color);
/// How many colours the terminal has.
int curses_colors(void);
/// For a cell of a picture, by the terminal's own numbers.
void curses_set_colors(int ink, int paper);
void curses_put(int row, int column, const char *utf8);
/// Sends what has changed. A negative column hides the cursor, which is otherwise on the first row.
void curses_flush(int cursor_column);
/// Makes the next flush send everything.
void curses_repaint(void);
