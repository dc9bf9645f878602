// Answers each request: with a file of the page, a refusal, or a socket that has a thread to serve it.
#pragma once

#include <atomic>
#include <functional>
#include <list>
#include <thread>

#include "gui/server/gate.h"
#include "gui/server/link.h"
#include "gui/server/offer.h"

namespace ringside::gui {

using Service = std::function<void(Link&)>;

// When it goes, every search is stopped and every outside engine is ended.
class Site {
 public:
  Site(std::uint16_t port, Offer offer) : gate_(port), offer_(std::move(offer)), venue_(venue_for(offer_)) {}

  std::string address() const { return gate_.address(); }
  HttpResponse respond(const HttpRequest& request);

 private:
  struct Worker {
    std::atomic<bool> is_done = false;
    std::jthread thread;
  };

  HttpResponse send_file(std::string_view path) const;
  HttpResponse open_socket(std::string_view path);
  Service find_request(std::string_view name) const;
  Service find_service(std::string_view path) const;

  Gate gate_;
  Offer offer_;
  Venue venue_;
  std::list<Worker> workers_;
};

}  // namespace ringside::gui
