"""The lab's pages. All their state is in the URL, and none of them writes the cookie."""
