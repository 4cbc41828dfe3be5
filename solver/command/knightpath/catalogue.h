#ifndef FEWEST_COMMAND_KNIGHTPATH_CATALOGUE_H
#define FEWEST_COMMAND_KNIGHTPATH_CATALOGUE_H

#include "command/catalogue.h"

bool knightpath_open_catalogue(const request *asked, catalogue *listing);

#endif
