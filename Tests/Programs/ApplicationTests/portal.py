"""A settings portal that prefers dark colours, until SIGUSR1 makes it prefer light ones."""
import signal

from gi.repository import Gio, GLib

PATH = "/org/freedesktop/portal/desktop"
INTERFACE = "org.freedesktop.portal.Settings"
DESCRIPTION = f"""<node><interface name="{INTERFACE}"><method name="Read">
<arg type="s"/><arg type="s"/><arg type="v" direction="out"/></method></interface></node>"""


def read(bus, sender, path, interface, method, arguments, call):
    if arguments.unpack() == ("org.freedesktop.appearance", "color-scheme"):
        call.return_value(GLib.Variant("(v)", (GLib.Variant("v", GLib.Variant("u", 1)),)))
    else:
        call.return_dbus_error("org.freedesktop.portal.Error.NotFound", "No such setting")


def prefer_light():
    change = ("org.freedesktop.appearance", "color-scheme", GLib.Variant("u", 2))
    bus.emit_signal(None, PATH, INTERFACE, "SettingChanged", GLib.Variant("(ssv)", change))


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
bus.register_object(PATH, Gio.DBusNodeInfo.new_for_xml(DESCRIPTION).interfaces[0], read)
GLib.unix_signal_add(GLib.PRIORITY_DEFAULT, signal.SIGUSR1, prefer_light)
Gio.bus_own_name_on_connection(
    bus, "org.freedesktop.portal.Desktop", 0, lambda *_: print("ready", flush=True))
GLib.MainLoop().run()
