"""Every sentence, from the catalogues, and lines of narration."""
