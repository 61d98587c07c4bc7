import CGtk

/// Widgets in rows and columns.
package final class Grid: Widget {
    package init(rowSpacing: Int = 6, columnSpacing: Int = 12) {
        super.init(wrapping: gtk_grid_new())
        gtk_grid_set_row_spacing(cast(), guint(rowSpacing))
        gtk_grid_set_column_spacing(cast(), guint(columnSpacing))
    }

    package func attach(_ child: Widget, column: Int, row: Int) {
        gtk_grid_attach(cast(), child.pointer, gint(column), gint(row), 1, 1)
    }
}
