title: Rust and Root
description: A small game about salvage in an overgrown city.
colours: {accent: "#4c7a2a", page: olive}
