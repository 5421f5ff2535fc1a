//! The web page and its local server.
