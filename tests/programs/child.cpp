// A program for the tests to start:  child echo WORD...  |  child lines  |  child sleep
#include <chrono>
#include <filesystem>
#include <iostream>
#include <string>
#include <thread>

#include "platform/own_process.h"

int main(int count, char** words) {
  ringside::prepare_streams();
  const std::string task = count > 1 ? words[1] : "";
  if (task == "echo") {
    std::cout << std::filesystem::current_path().filename().string() << '\n';
    for (int index = 2; index < count; ++index) std::cout << words[index] << '\n';
  } else if (task == "lines") {
    std::cout << "one\r\n\ntwo";
    std::cerr << std::string(60'000, 'x') << "\nfarewell\n";
    return 4;
  } else if (task == "sleep") {
    std::this_thread::sleep_for(std::chrono::hours(1));
  }
  return 0;
}
