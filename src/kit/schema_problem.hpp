#pragma once

#include "base/lazy.hpp"
#include "kit/problem.hpp"
#include "kit/schema/schema.hpp"

namespace bestplay {

/// The part of a problem that its folder and its schema settle.
class SchemaProblem : public Problem {
 public:
  SchemaProblem(const Folder& folder, Schema (*describe)())
      : folder_(folder), describe_(describe) {}

  [[nodiscard]] const Folder& folder() const override { return folder_; }
  [[nodiscard]] const About& about() const override;
  [[nodiscard]] Output answer(const std::string& input) const override;
  [[nodiscard]] std::span<const Shape> shapes() const override;
  [[nodiscard]] InputSequence simpler(const std::string& input) const override;
  [[nodiscard]] std::string nearby(const std::string& input, Random& random) const override;
  [[nodiscard]] const std::vector<Test>& landmarks() const override;
  [[nodiscard]] std::string letters() const override { return schema().all_letters(); }
  [[nodiscard]] std::string one_line(const std::string& input) const override;
  [[nodiscard]] std::vector<Text> limits() const override { return schema().limits(); }
  [[nodiscard]] std::string validator() const override;

  [[nodiscard]] const Schema& schema() const { return schema_.get(describe_); }
  /// Throws `Error` for an input that the schema does not accept.
  [[nodiscard]] Values values_of(const std::string& input) const;

 private:
  const Folder& folder_;
  Schema (*describe_)();
  Lazy<Schema> schema_;
  Lazy<About> about_;
  Lazy<std::vector<Test>> landmarks_;
  Lazy<std::vector<Shape>> shapes_;
};

}  // namespace bestplay
