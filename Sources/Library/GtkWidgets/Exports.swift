@_exported import GLibSupport
