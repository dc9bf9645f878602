// The real server with many sockets at once, for the thread sanitiser. ../server.test.js tests its rules.

#include <gmock/gmock.h>

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket.hpp>
#include <csignal>
#include <future>
#include <regex>
#include <vector>

#include "tests/helpers/program.h"

namespace ringside::test {
namespace {

namespace asio = boost::asio;
using testing::StartsWith;

const char* const kReviewRequest =
    R"({"game": {"variant": "standard", "start": "4/7/8/9/10/9/10/9/8/7/4 w 0 0 -",
  "actions": ["f6", "e5", "g7", "e6", "f5", "g6", "d4", "h8", "f7", "e4"],
  "names": {"white": "", "black": ""}, "result": "none", "termination": ""}})";

class Socket {
 public:
  // `address` is the one that the server printed.
  Socket(const std::string& address, const std::string& path) {
    // Once, since libstdc++ cannot compile two at a time (GCC's bug 77704).
    static const std::regex kAddress(R"(http://(127.0.0.1:(\d+))/\?token=(\w+))");
    std::smatch parts;
    if (!std::regex_match(address, parts, kAddress))
      throw std::runtime_error("the server printed " + address);
    const auto port = static_cast<std::uint16_t>(std::stoi(parts[2]));
    stream_.next_layer().connect({asio::ip::address_v4::loopback(), port});
    stream_.handshake(parts.str(1), '/' + parts.str(3) + '/' + path);
  }

  // Sends a message, and gives the first reply that starts with `prefix`.
  std::string ask(const std::string& message, std::string_view prefix = "") {
    send(message);
    while (true) {
      boost::beast::flat_buffer buffer;
      stream_.read(buffer);
      std::string reply = boost::beast::buffers_to_string(buffer.data());
      if (reply.starts_with(prefix)) return reply;
    }
  }
  void send(const std::string& message) { stream_.write(asio::buffer(message)); }

 private:
  asio::io_context context_;
  boost::beast::websocket::stream<asio::ip::tcp::socket, /*deflateSupported=*/false> stream_{context_};
};

void search_and_leave(const std::string& address, const std::string& path) {
  Socket engine(address, path);
  engine.send("setoption name Hash value 1");
  engine.send("setoption name Threads value 2");
  engine.ask("go infinite", "info depth");
  EXPECT_EQ(engine.ask("query p1turn", "response"), "response true");
  EXPECT_NE(engine.ask("stop", "bestmove"), "bestmove none");
  engine.ask("go infinite", "info depth");
}

TEST(Server, ServesManySocketsAtOnceAndStopsWhileTheyWork) {
  Program server({"gui", "--port", "0", "--no-browser", "--engine", "cmd=" + program_path(), "name=Other"});
  const std::string address = server.read_line().value_or("nothing");

  std::vector<std::future<void>> tabs;
  for (const char* path : {"engine/0", "engine/0", "engine/1"})
    tabs.push_back(std::async(std::launch::async, search_and_leave, address, path));
  EXPECT_THAT(Socket(address, "setup").ask("{}"), StartsWith(R"({"answer")"));
  EXPECT_THAT(Socket(address, "read").ask("f6 e5\n"), StartsWith(R"({"answer")"));
  EXPECT_THAT(Socket(address, "review").ask(kReviewRequest), StartsWith(R"({"progress")"));
  for (std::future<void>& tab : tabs) tab.get();

  Socket engine(address, "engine/0");
  Socket review(address, "review");
  const Socket idle(address, "write");
  review.send(kReviewRequest);
  engine.send("setoption name Hash value 1");
  engine.ask("go infinite", "info depth");
  server.signal(SIGTERM);
  const Finished finished = server.finish();
  EXPECT_EQ(finished.status, 0) << finished.errors;
}

}  // namespace
}  // namespace ringside::test
