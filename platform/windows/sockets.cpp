#include "platform/sockets.h"

namespace ringside {

// A child inherits only the handles that are named when it starts.
void keep_from_children(SocketHandle /*socket*/) {}

// Here SO_REUSEADDR would let a second server share the port, and a restart does not need it.
void prepare_to_listen(SocketHandle /*socket*/) {}

}  // namespace ringside
