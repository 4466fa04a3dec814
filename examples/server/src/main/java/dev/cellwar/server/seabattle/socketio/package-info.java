/** Socket.IO v4 on the main namespace, over the Engine.IO library's two transports. It knows no game. */
package dev.cellwar.server.seabattle.socketio;
