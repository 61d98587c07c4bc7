import CGtk

/// Keeps the screen from blanking for as long as this object lives, if the desktop agrees.
@MainActor
package final class WakeLock {
    private let application: Object
    private let cookie: guint

    package init?(for window: Window, reason: String) {
        guard let owner = gtk_window_get_application(window.cast()) else { return nil }
        cookie = gtk_application_inhibit(owner, window.cast(), GTK_APPLICATION_INHIBIT_IDLE, reason)
        application = Object(taking: g_object_ref(owner))
    }

    deinit {
        MainQueue.perform { [application, cookie] in
            if cookie != 0 { gtk_application_uninhibit(application.cast(), cookie) }
        }
    }
}
