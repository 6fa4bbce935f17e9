class A { static {} }
