#include "gui/server/transport.h"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>

#include "gui/requests/limits.h"
#include "gui/server/link.h"
#include "platform/own_process.h"

namespace ringside::gui {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
using asio::ip::tcp;
using boost::system::error_code;

// No request needs a body, but one with a small body gets a refusal and not a broken connection.
constexpr std::size_t kMaxBodyBytes = std::size_t{64} << 10;

// On Windows the library's handle is a class that converts to a number.
SocketHandle handle_of(auto& socket) {
  return static_cast<SocketHandle>(static_cast<std::intptr_t>(socket.native_handle()));
}

// One request, which ends with its response or becomes a WebSocket. Pending operations keep it alive.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(tcp::socket socket, const Transport::Handler& handler)
      : stream_(std::move(socket)), deadline_(stream_.get_executor()), handler_(handler) {}
  ~Connection() { hang_up(); }

  void start() {
    deadline_.expires_after(kHeaderPatience);
    deadline_.async_wait([weak = weak_from_this()](error_code cancelled) {
      if (const auto self = weak.lock(); self && !cancelled) self->hang_up();
    });
    parser_.header_limit(kMaxHeaderBytes);
    parser_.body_limit(kMaxBodyBytes);
    http::async_read(stream_.next_layer(), buffer_, parser_, then(&Connection::respond));
  }

 private:
  // A completion handler that takes the next step, unless the operation failed.
  struct Step {
    std::shared_ptr<Connection> self;
    void (Connection::*next)();

    void operator()(error_code failure, std::size_t /*bytes*/ = 0) const {
      (self.get()->*(failure ? &Connection::hang_up : next))();
    }
  };
  Step then(void (Connection::*next)()) { return {shared_from_this(), next}; }

  void respond() {
    const auto& message = parser_.get();
    HttpRequest request{std::string(message.method_string()), std::string(message.target()),
                        std::string(message[http::field::host]), std::nullopt,
                        websocket::is_upgrade(message)};
    if (message.count(http::field::origin) > 0) request.origin = std::string(message[http::field::origin]);
    HttpResponse response = handler_(request);
    link_ = std::move(response.link);
    if (link_) {
      stream_.read_message_max(response.max_message_bytes);
      stream_.async_accept(message, then(&Connection::open));
      return;
    }
    response_.result(response.status);
    for (const auto& [name, value] : response.headers) response_.set(name, value);
    response_.body() = std::move(response.body);
    response_.keep_alive(false);
    response_.prepare_payload();
    http::async_write(stream_.next_layer(), response_, then(&Connection::hang_up));
  }

  void open() {
    deadline_.cancel();
    buffer_.clear();
    link_->on_activity([weak = weak_from_this(), executor = stream_.get_executor()] {
      asio::post(executor, [weak] {
        if (const auto self = weak.lock(); self && !self->is_writing_) self->write();
      });
    });
    read();
  }

  void read() { stream_.async_read(buffer_, then(&Connection::deliver)); }

  void deliver() {
    if (!link_->deliver(boost::beast::buffers_to_string(buffer_.data()))) return hang_up();
    buffer_.clear();
    read();
  }

  void write() {
    outgoing_ = link_->next_to_write();
    is_writing_ = outgoing_ || link_->is_finished();
    if (outgoing_) {
      stream_.async_write(asio::buffer(*outgoing_), then(&Connection::write));
    } else if (is_writing_) {
      stream_.async_close(websocket::close_code::normal, then(&Connection::hang_up));
    }
  }

  void hang_up() {
    if (link_) link_->close();
    error_code ignored;
    // NOLINTBEGIN(bugprone-unused-return-value): Asio returns the error that it also stores
    stream_.next_layer().shutdown(tcp::socket::shutdown_both, ignored);
    stream_.next_layer().close(ignored);
    // NOLINTEND(bugprone-unused-return-value)
  }

  websocket::stream<tcp::socket, /*deflateSupported=*/false> stream_;
  asio::steady_timer deadline_;
  const Transport::Handler& handler_;
  boost::beast::flat_buffer buffer_;
  http::request_parser<http::string_body> parser_;
  http::response<http::string_body> response_;
  std::shared_ptr<Link> link_;
  std::optional<std::string> outgoing_;
  bool is_writing_ = false;
};

class BeastTransport final : public Transport {
 public:
  explicit BeastTransport(std::uint16_t port) : acceptor_(context_, tcp::v4()) {
    for (const int number : stop_signal_numbers()) signals_.add(number);
    prepare_to_listen(handle_of(acceptor_));
    acceptor_.bind({asio::ip::address_v4::loopback(), port});
    acceptor_.listen();
  }

  std::uint16_t port() const override { return acceptor_.local_endpoint().port(); }

  void run(Handler handler) override {
    handler_ = std::move(handler);
    signals_.async_wait([this](error_code, int) { context_.stop(); });
    accept();
    context_.run();
  }

 private:
  void accept() {
    acceptor_.async_accept([this](error_code failure, tcp::socket socket) {
      std::erase_if(connections_, [](const auto& connection) { return connection.expired(); });
      if (!failure && connections_.size() < kMaxConnections) {
        keep_from_children(handle_of(socket));
        socket.set_option(tcp::no_delay(true), failure);  // NOLINT(bugprone-unused-return-value)
        const auto connection = std::make_shared<Connection>(std::move(socket), handler_);
        connections_.push_back(connection);
        connection->start();
      }
      accept();
    });
  }

  Handler handler_;
  asio::io_context context_;
  asio::signal_set signals_{context_};
  tcp::acceptor acceptor_;
  std::vector<std::weak_ptr<Connection>> connections_;
};

}  // namespace

Result<std::unique_ptr<Transport>> Transport::listen(std::uint16_t port) try {
  return std::unique_ptr<Transport>(std::make_unique<BeastTransport>(port));
} catch (const boost::system::system_error& error) {
  const std::string name = "port " + std::to_string(port);
  if (error.code() == asio::error::address_in_use) return Error{name + " is in use"};
  return Error{"cannot listen on " + name + ": " + error.code().message()};
}

}  // namespace ringside::gui
