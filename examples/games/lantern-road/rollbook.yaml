title: Lantern Road
description: A small game about carrying a light between towns.
colours: {accent: "#b8690f", page: tan}
