/* Whether a search makes moves or undoes them. */
#ifndef FEWEST_TABLES_MOVES_DIRECTION_H
#define FEWEST_TABLES_MOVES_DIRECTION_H

typedef enum { FORWARD, BACKWARD } move_direction;

#endif
