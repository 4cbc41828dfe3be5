/* Linkage of symbols that several of our files share but users must not see. */
#ifndef FEWEST_TABLES_LINKAGE_H
#define FEWEST_TABLES_LINKAGE_H

#if defined(__GNUC__) && !defined(_WIN32)
#define FEWEST_HIDDEN __attribute__((visibility("hidden")))
#else
#define FEWEST_HIDDEN
#endif

#endif
