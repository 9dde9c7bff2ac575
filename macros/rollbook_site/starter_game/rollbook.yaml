# yaml-language-server: $schema=.schemas/rollbook.json
# Your site. The game itself is in content/GAME_ID/.
title: GAME_NAME
description: A small game of daring deeds.
# Links and buttons take the accent, and the page is tinted. Put quotes round a colour that starts with #.
colours: {accent: "#7a4bc2", page: slateblue}
# Put a picture in pictures/, and name it here.
# logo: logo.png
# credits: Written by you. Thanks to your playtesters.
