// The yardstick for start-up time.
#include <iostream>

int main() {
  std::cout << "hello\n";
}
