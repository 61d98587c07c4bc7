#include "quiet.h"

#include <iostream>

void rowan_silence_exempi(void) { std::cerr.setstate(std::ios::badbit); }
