#pragma once
#include <gio/gio.h>
#include <glib-unix.h>
#include <glib/gstdio.h>
#include <libintl.h>
#include <locale.h>
#include <sys/timerfd.h>
