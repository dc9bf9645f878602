#pragma once

#include "engine/support/digest.h"
