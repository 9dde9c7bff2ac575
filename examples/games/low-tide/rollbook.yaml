title: Low Tide
description: A small game about smugglers in a drowned city.
colours: {accent: "#1f7a8c", page: slategray}
