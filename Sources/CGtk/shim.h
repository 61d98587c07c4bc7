#pragma once
#include "../CCairo/shim.h"
#include "../CGdkPixbuf/shim.h"
#include <gtk/gtk-a11y.h>
#include <gtk/gtk.h>
