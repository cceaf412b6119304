"""What each screen shows, with every decision made. The templates and the terminal only lay it out."""
