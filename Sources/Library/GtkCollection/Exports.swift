@_exported import DataSources
@_exported import GtkWidgets
