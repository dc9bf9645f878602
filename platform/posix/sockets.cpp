#include "platform/sockets.h"

#include <fcntl.h>
#include <sys/socket.h>

namespace ringside {

void keep_from_children(SocketHandle socket) { fcntl(static_cast<int>(socket), F_SETFD, FD_CLOEXEC); }

void prepare_to_listen(SocketHandle socket) {
  keep_from_children(socket);
  const int on = 1;
  setsockopt(static_cast<int>(socket), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
}

}  // namespace ringside
