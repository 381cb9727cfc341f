// Edits that keep one try from spoiling the next: a board that is saved before a loop, and put back
// for each of its rounds.
#include <algorithm>

#include "explain/edits/proposals.hpp"

namespace bestplay {
namespace {

void restore_each_round(Proposals& proposals, const Node& loop,
                        const std::vector<const Variable*>& boards, double likelihood) {
  const SyntaxTree& tree = proposals.tree;
  std::vector<std::string> saves;
  std::vector<std::string> restores;
  for (const Variable* board : boards) {
    const Copying copying = tree.grammar().copying(*board, fmt::format("saved_{}", board->name));
    if (copying.save.empty()) return;
    saves.push_back(copying.save);
    restores.push_back(copying.restore);
  }
  const std::vector<const Node*> body = statements_in(*loop.body());
  if (body.empty()) return;
  Splice save = inserting_before(tree, loop, join(saves, "\n"));
  save.site = loop.parent;  // It declares a variable, which no switch of its own could hold.
  const std::string restore = join(restores, "\n");
  proposals.add(Fault::missing_undo, likelihood, *body.front(),
                {save, inserting_before(tree, *body.front(), restore)});
  if (body.back()->role != Role::jump) {
    proposals.add(Fault::missing_undo, likelihood / 2, *body.back(),
                  {save, inserting_after(tree, *body.back(), restore)});
  }
}

}  // namespace

void propose_copies(Proposals& proposals) {
  for (const Node* loop : proposals.all(Role::loop)) {
    if (loop->body() == nullptr || loop->parent->role != Role::block ||
        !proposals.calls_own_function(*loop->body()))
      continue;
    const Node* function = loop->enclosing(Role::function);
    const bool is_recursive = function != nullptr && function->title() != nullptr &&
                              std::ranges::any_of(loop->all(Role::call), [&](const Node* call) {
                                return call->calls({function->title()->text});
                              });
    std::vector<const Variable*> boards = proposals.variables.visible_at(*loop->children.front());
    std::erase_if(boards, [&](const Variable* board) {
      const bool is_passed = std::ranges::any_of(board->uses, [&](const Node* use) {
        return loop->holds(*use) && use->parent->role == Role::arguments;
      });
      return board->is_scalar || board->is_fixed_table() ||
             (!is_passed && !proposals.reaches(*loop, board->changes));
    });
    const double likelihood = is_recursive ? 0.25 : 0.05;
    for (const Variable* board : boards) restore_each_round(proposals, *loop, {board}, likelihood);
    if (boards.size() > 1) restore_each_round(proposals, *loop, boards, likelihood / 4);
  }
}

}  // namespace bestplay
