/*
 * bestmove: provably best moves in Connect Four, the median Tower of Hanoi and stone-adding Nim.
 */

#ifndef BESTMOVE_H
#define BESTMOVE_H

/* Generated from src/ffi by `make header`. Do not edit. */

#include <stddef.h>
#include <stdint.h>

/**
 * What a call came to. The numbers never change; later versions may add more.
 */
enum bestmove_status
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * The call succeeded.
   */
  BESTMOVE_STATUS_OK = 0,
  /**
   * A required pointer was NULL.
   */
  BESTMOVE_STATUS_NULL_POINTER = 1,
  /**
   * A number or an option was out of range.
   */
  BESTMOVE_STATUS_INVALID_ARGUMENT = 2,
  /**
   * The caller's buffer cannot hold the result.
   */
  BESTMOVE_STATUS_BUFFER_TOO_SMALL = 3,
  /**
   * Text was not UTF-8.
   */
  BESTMOVE_STATUS_INVALID_UTF8 = 4,
  /**
   * The text is no Connect Four position, or no game reaches it.
   */
  BESTMOVE_STATUS_INVALID_POSITION = 5,
  /**
   * The game is over, so there is no move to find.
   */
  BESTMOVE_STATUS_GAME_OVER = 6,
  /**
   * Memory could not be allocated.
   */
  BESTMOVE_STATUS_OUT_OF_MEMORY = 7,
  /**
   * The stone-adding game has no plan: it is a single pile that is not 0.
   */
  BESTMOVE_STATUS_NO_PLAN = 8,
  /**
   * The Hanoi moves break a rule, or do not bring the tower to its peg.
   */
  BESTMOVE_STATUS_INVALID_MOVES = 9,
  /**
   * A fault in the library, caught at the boundary.
   */
  BESTMOVE_STATUS_INTERNAL = 10,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum bestmove_status bestmove_status;
#else
typedef int32_t bestmove_status;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * The library's version, such as "0.1.0". The text is static.
 */
const char *bestmove_version(void);

/**
 * Reserves the table that `bestmove_next_move` uses. It reads no file.
 *
 * Optional: call it any number of times, from any thread.
 */
void bestmove_init(void);

/**
 * As `bestmove_init`, but says whether the table could be reserved.
 */
bestmove_status bestmove_try_init(void);

/**
 * A best move, 1 to 7, or 0 if the state is invalid or the game is over: see `bestmove_last_error`.
 *
 * The state is the contest's 14 hex digits. Among best moves the order is 4, 3, 5, 2, 6, 1, 7.
 * Any thread may call it; calls take turns on one table.
 *
 * # Safety
 * `state` is NULL or points to `len` bytes.
 */
int32_t bestmove_next_move(const char *state, size_t len);

/**
 * As `bestmove_next_move`, but returns a status and writes the move to `column`.
 *
 * # Safety
 * `state` is NULL or points to `len` bytes, and `column` is NULL or writable.
 */
bestmove_status bestmove_try_next_move(const char *state, size_t len, int32_t *column);

/**
 * Frees the table of `bestmove_next_move`, once any call under way has ended. A later call makes a new one.
 */
void bestmove_shutdown(void);

/**
 * Why the last failed call on this thread failed, or "" if none has.
 *
 * The library owns the text, which stays valid until the next failed call on this thread.
 */
const char *bestmove_last_error(void);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* BESTMOVE_H */
