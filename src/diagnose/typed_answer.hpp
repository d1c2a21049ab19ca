#pragma once

#include "diagnose/answer.hpp"
