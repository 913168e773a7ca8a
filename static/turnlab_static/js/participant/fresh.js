// The server knows where a participant is. A page that the back button revives asks it again.

addEventListener("pageshow", (event) => event.persisted && location.reload());
