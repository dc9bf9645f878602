#pragma once

#include "report/board_svg.h"
