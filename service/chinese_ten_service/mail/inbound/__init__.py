"""Taking mail in: replies, bounces and complaints."""
