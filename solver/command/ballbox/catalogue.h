#ifndef FEWEST_COMMAND_BALLBOX_CATALOGUE_H
#define FEWEST_COMMAND_BALLBOX_CATALOGUE_H

#include "command/catalogue.h"

bool ballbox_open_catalogue(const request *asked, catalogue *listing);

#endif
