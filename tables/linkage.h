/* Linkage of symbols that several of our files share but users must not see. */
#ifndef FEWEST_TABLES_LINKAGE_H
#define FEWEST_TABLES_LINKAGE_H

#if defined(__GNUC__) && !defined(_WIN32)
#define FEWEST_HIDDEN __attribute__((visibility("hidden")))
/* For calls that stand-alone C declares static first, on which the attribute is an error. */
#define FEWEST_BEGIN_HIDDEN _Pragma("GCC visibility push(hidden)")
#define FEWEST_END_HIDDEN _Pragma("GCC visibility pop")
#else
#define FEWEST_HIDDEN
#define FEWEST_BEGIN_HIDDEN
#define FEWEST_END_HIDDEN
#endif

#endif
