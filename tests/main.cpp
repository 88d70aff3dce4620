// Runs the suite in one shared GL context. Having none is a failure.
#define DOCTEST_CONFIG_IMPLEMENT
#include "support/host.hpp"

#include <iostream>

int main(int argc, char** argv) {
    try {
        const fog_test::Host shared_host;
        std::cout << "OpenGL " << glGetString(GL_VERSION) << " on " << glGetString(GL_RENDERER)
                  << "\n";
        return doctest::Context(argc, argv).run();
    } catch (const std::exception& error) {
        std::cerr << "fog_tests: " << error.what() << "\n";
        return 1;
    }
}
