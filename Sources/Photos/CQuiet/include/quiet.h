#pragma once

#ifdef __cplusplus
extern "C"
#endif
/// Exempi writes a line to C++'s error stream for each packet that it can't parse, without saying
/// whose it is. Nothing of Rowan's own goes there.
void rowan_silence_exempi(void);
