#pragma once

#include <string>

// What the name of a file or a folder, without its extension, says about it.
namespace bestplay::classroom {

/// Whether it names the work and not its author, like main, HW1, 과제 2 or final_v2. A run of six
/// digits is a student's number.
bool names_nobody(const std::string& name);

/// Such as A, 2반, 분반1 or section-1.
bool names_a_section(const std::string& name);

/// Such as tests, data or 예제.
bool names_test_data(const std::string& name);

/// Such as test_add, add_test, add.test or AddTest.
bool names_a_unit_test(const std::string& name);

/// A whole file name without the -1 that Canvas adds when a name is handed in again, or the (1)
/// that a browser or Google Drive adds.
std::string without_copy_number(const std::string& file_name);

bool is_all_digits(const std::string& word);

}  // namespace bestplay::classroom
