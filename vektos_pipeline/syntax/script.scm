(comment) @comment
(call_expression) @call
(return_statement) @return
[(assignment_expression) (augmented_assignment_expression)] @assignment
[
  (statement_block)
  (switch_body)
  (for_statement)
  (for_in_statement)
  (catch_clause)
  (arrow_function)
  (function_expression)
  (function_declaration)
  (generator_function)
  (generator_function_declaration)
  (method_definition)
] @scope
