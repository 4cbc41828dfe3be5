/* Ties fewest-gen's life to that of the command which runs it. */
#ifndef FEWEST_GEN_CALLER_H
#define FEWEST_GEN_CALLER_H

/* From now on, the program ends once no one is left to read its standard output. That covers a
 * caller that is killed outright, and can pass no signal on. Where there are no threads or no
 * poll(), it ends only at its next write. */
void end_with_caller(void);

#endif
